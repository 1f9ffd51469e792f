title: Na drie zetten
task: Wat is de lijst `middle` na drie zetten? De onderste schijf komt eerst.
explanation: Die drie zetten losten de puzzel voor twee schijven op, met `middle` als doel. Nu is de weg vrij voor schijf 3.
hints:
  - De vierde zet brengt schijf 3 naar `right`. Waar moeten de andere twee dan al liggen?
wrong:
  "[1, 2]": De onderste schijf komt eerst, en een schijf mag nooit op een kleinere liggen.
  "[2]": Dat is na twee zetten. Schijf 1 ligt nog in de weg, op `right`.
  "[]": Voor schijf 3 moet `right` leeg zijn, dus daar kunnen de kleinere schijven niet wachten.
original: 91b1f6a6c46330c8
