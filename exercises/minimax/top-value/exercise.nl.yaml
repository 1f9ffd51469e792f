title: Wat is het waard?
task: "Probeer eerst in je hoofd de drie zetten van X, elk met de beste tegenzet van O. Ga daarna pas stappen. Wat is `answer` aan het eind: 1, 0 of -1?"
explanation: De drie zetten van X zijn -1, 0 en -1 waard. X neemt de hoogste, en blokkeert.
hints:
  - O heeft al twee tekens op één diagonaal. Wat moet X daaraan doen?
  - Als X de hoek rechtsboven neemt, dreigt X zelf ook te winnen. Kan O dat tegenhouden?
wrong:
  "1": X kan alleen winnen als O een fout maakt. Zoek na elke zet van X de tegenzet die O het liefst doet.
  "-1": O dreigt inderdaad op een diagonaal te winnen. Maar X is eerst, en hoeft dat niet toe te laten.
original: fa00436a9daba47c
