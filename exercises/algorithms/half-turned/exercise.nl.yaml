title: Halverwege
task: Na drie rondes van de lus is `previous` de knoop met de 3. Wat is `previous.next.value`?
explanation: Vanaf `previous` lopen de koppelingen langs 3, 2, 1. Vanaf `node` lopen ze nog langs 4, 5, 6.
hints:
  - De derde ronde heeft de koppeling van die knoop net veranderd.
wrong:
  "4": Eerst leidde hij naar de 4, maar zijn koppeling is omgedraaid.
  "1": Elke koppeling wordt naar de knoop vlak ervoor gedraaid, en niet naar de oude kop.
original: 34c2b359e67f1243
