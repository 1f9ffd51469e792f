title: Verjaag de spoken
task: Herstel `quick_value(board)`. De functie moet de waarde van het bord teruggeven, en het bord precies zo achterlaten als ze het aantrof.
explanation: "Elke aanroep heeft zijn eigen variabelen, maar elke `board` verwijst hier naar dezelfde lijst. Een zet proberen, vooruitkijken, de zet terugnemen: dit patroon heet *backtracking*."
hints:
  - Hoeveel potloodtekens zet de lus als er drie vakjes leeg zijn? Hoeveel worden er uitgegumd?
  - Elk teken moet weg zijn voordat het volgende wordt geprobeerd.
  - De regel die `None` schrijft, wordt één keer uitgevoerd, na de lus. Hij hoort in de lus, na de recursieve aanroep.
mistakes:
  never-rubs-out: Nu wordt er helemaal geen teken meer uitgegumd. Alle aanroepen delen dat ene bord, dus elk teken moet weg voordat het volgende wordt geprobeerd.
  rubs-out-too-soon: Je gumt het teken uit voordat je vooruitkijkt. De volgende aanroep ziet precies hetzelfde bord, dus de recursie stopt nooit.
original: f7a2349f895014fd
