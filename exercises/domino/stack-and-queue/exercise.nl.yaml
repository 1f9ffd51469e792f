title: Hetzelfde erin, anders eruit
task: Typ alles wat het programma op deze pagina print. Op elke regel staan twee getallen, met een spatie ertussen.
explanation: De wachtrij geeft de getallen terug in de volgorde waarin ze binnenkwamen. De stapel geeft altijd het nieuwste terug dat hij heeft.
hints:
  - Schrijf beide lijsten op, en streep elk getal door als het wordt gepopt.
  - "`pop()` pakt van de rechterkant van een lijst. `pop(0)` pakt van links."
  - Na de eerste `print` en de twee pushes is de stapel `[1, 2, 4]` en de wachtrij `[2, 3, 4]`.
original: fc0f638cff608ea7
