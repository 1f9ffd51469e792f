title: Drie namen, hoeveel orks?
task: Wat print dit programma?
explanation: Er zijn twee orks. `grub` en `boss` verwijzen allebei naar de eerste, die twee keer beweegt. `snag` heeft een eigen `x`.
hints:
  - Alleen een aanroep van `Orc(...)` maakt een nieuw object. Tel die aanroepen.
  - "`boss = grub` maakt geen nieuwe ork. Het is een alias, net als bij een lijst."
wrong:
  12 10 15: "`boss` en `grub` zijn twee namen voor één object, dus beide bewegingen veranderen dezelfde `x`."
  12 10 17: "`boss = grub` kopieert de ork niet. Als `boss` beweegt, beweegt `grub` ook."
  17 17 17: "`snag` komt uit een eigen aanroep van `Orc`, en heeft dus een eigen `x`."
original: 83d2d26fba8c97ad
