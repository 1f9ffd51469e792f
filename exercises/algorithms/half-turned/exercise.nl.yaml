title: Halverwege
task: Na drie rondes van de lus is `previous` de knoop met de 3. Wat is `previous.next.value`?
explanation: Vanaf `previous` lopen de links langs 3, 2, 1. Vanaf `node` lopen ze nog langs 4, 5, 6.
hints:
  - De derde ronde heeft de link van die knoop net veranderd.
wrong:
  "4": Eerst leidde hij naar de 4, maar zijn link is omgedraaid.
  "1": Elke link wordt naar de knoop vlak ervoor gedraaid, en niet naar de oude kop.
