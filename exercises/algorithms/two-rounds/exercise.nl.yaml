title: Na twee rondes
task: De kaarten beginnen als `[6, 4, 9, 1, 7, 3]`. Wat is de lijst na twee rondes?
explanation: De 1 wisselt met de 6, en daarna wisselt de 3 met de 4. Door een wissel kan een kaart ver van zijn eigen plek belanden.
hints:
  - In de eerste ronde ruilen de 1 en de 6 van plek. Verder beweegt er niets.
wrong:
  "[1, 4, 9, 6, 7, 3]": Dat is na één ronde. Zoek nu de kleinste van de andere vijf.
  "[1, 3, 6, 4, 9, 7]": De andere kaarten schuiven niet op. De kaart op `start` gaat naar de plek waar de kleinste lag.
original: a21da5d1c3d42a97
