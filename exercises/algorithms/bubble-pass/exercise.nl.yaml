title: Tel de wissels
task: |
  Schrijf `bubble_pass(cards)`. De functie maakt **één** doorgang van voor naar achter door de lijst, en verwisselt buren die verkeerd om liggen. Gelijke kaarten blijven liggen.

  Ze verandert de lijst die ze krijgt, en geeft het aantal wissels terug. Dus `[3, 1, 2]` wordt `[1, 2, 3]`, en het resultaat is 2.
explanation: "Helemaal sorteren gaat nu zo: roep `bubble_pass` aan tot je 0 terugkrijgt. Een gesorteerde lijst heeft maar één doorgang nodig."
hints:
  - Voor één doorgang heb je maar één lus nodig, en een teller die bij 0 begint.
  - Je vergelijkt index `i` met `i + 1`. Wat is de laatste `i` die nog een buur heeft?
  - Loop met een lus door `range(len(cards) - 1)`. Als `cards[i] > cards[i + 1]`, verwissel je ze en tel je er 1 bij op. Geef het aantal na de lus terug.
mistakes:
  off-the-end: Na de laatste kaart komt geen buur meer. Stop de lus één plek eerder.
  overwrites: Je wissel overschrijft een kaart voordat die is bewaard. Verwissel ze allebei in één regel, of bewaar er een in een hulpvariabele.
  swaps-equal: Je verwisselt ook gelijke kaarten. Gebruik `>`, anders lijkt een lijst met een dubbele kaart nooit gesorteerd.
  counts-looks: Je telt elke vergelijking. Tel er alleen 1 bij op als er gewisseld wordt.
original: 9e2f537f714fe787
