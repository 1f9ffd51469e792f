title: Tel de potjes
task: |
  Schrijf `count_games(board)`. De functie geeft terug hoeveel verschillende potjes je vanaf `board` kunt spelen: de bladeren van de boom. Een uitgespeeld bord telt als één potje.

  Je kunt `terminal`, `actions` en `result` gebruiken zonder ze te importeren.
hints:
  - Begin met het basisgeval. Hoeveel potjes heeft een uitgespeeld bord?
  - Elk ander potje begint met een van de zetten. Tel de potjes van alle kinderen van het bord bij elkaar op.
  - Begin met een totaal van 0. Tel er voor elke zet `count_games(result(board, move))` bij op. Geef het totaal na de lus terug.
mistakes:
  counts-nodes: Je telt elke knoop. Een bord waarop nog gespeeld wordt, is zelf geen potje. Laat je totaal dus bij 0 beginnen.
  first-move-only: Je volgt vanaf elk bord maar één zet. Tel binnen de lus op bij een totaal, en geef dat na de lus terug.
  plays-on: Je potjes gaan door nadat iemand heeft gewonnen. Gebruik `terminal(board)` voor het basisgeval, want een potje kan aflopen terwijl er nog vakjes leeg zijn.
original: 879ec1ee23b50aa1
