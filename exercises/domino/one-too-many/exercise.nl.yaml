title: Eén pop te veel
task: Na drie pops is `top` 0. Wat doet de vierde pop?
options:
  - id: It stops the program with an `IndexError`.
    text: Die stopt het programma met een `IndexError`.
    reason: Dat zou handig zijn! Maar reken de nieuwe `top` eens uit. Is dat een index die Python weigert?
  - id: It hands back `None`.
    text: Die geeft `None` terug.
    reason: Op geen enkele plek staat `None`. Een pop verschuift alleen de wijzer, dus alle drie de kleuren staan er nog.
  - id: It hands back `"blue"` again.
    text: Die geeft nog een keer `"blue"` terug.
    reason: "`top` wordt -1, en `slots[-1]` is de laatste plek. Je krijgt een verouderde waarde en geen waarschuwing. Zo'n stille bug is lastiger te vinden dan een foutmelding."
  - id: It hands back `"red"` again.
    text: Die geeft nog een keer `"red"` terug.
    reason: Dat staat op plek 0. Maar `pop` trekt er vóór het lezen één af, en niets houdt dat bij 0 tegen.
original: 88da5ab2b4372a94
