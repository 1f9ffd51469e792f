title: Eén koppeling verder
task: Wat is `head.next.value` als de keten af is?
explanation: De 4 kwam als laatste, dus dat is de kop. Hij wijst naar de 9, die daarvoor de kop was.
hints:
  - Elke nieuwe knoop wijst naar de oude kop, en wordt dan zelf de kop.
wrong:
  "3": Elke nieuwe knoop komt vooraan, dus de 8 en de 3 eindigen helemaal achteraan.
  "4": Dat is `head.value`. Volg vanaf daar één koppeling.
original: 044db5c93d5a524f
