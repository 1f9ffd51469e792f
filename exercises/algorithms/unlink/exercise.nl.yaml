title: Haal er een uit
task: |
  Schrijf `unlink(head, value)`. De functie haalt de **eerste** knoop met `value` uit de keten, door een koppeling te veranderen. Ze geeft de kop van de keten terug. Dat kan nu een andere knoop zijn, of `None`.

  Zit de waarde er niet in, dan blijft de keten zoals hij is. Maak er geen nieuwe knopen voor.

  Elke test bouwt een keten met `chain_of(values)`, en zet de waarden die daarna over zijn in een lijst.
explanation: Er is niets uitgegumd. Geen enkele koppeling leidt nog naar die knoop, dus hij zit niet meer in de keten.
hints:
  - Stop bij de knoop vóór de knoop die weg moet. Waar moet zijn koppeling nu naartoe?
  - Handel eerst twee gevallen af. De keten kan leeg zijn, of de waarde kan in de kop zelf zitten.
  - Herhaal zolang `node.next is not None`. Is `node.next.value` de gezochte waarde, doe dan `node.next = node.next.next` en stop. Geef `head` terug.
mistakes:
  keeps-head: Als de waarde in de kop zit, is er geen koppeling om te veranderen. Geef `head.next` terug als de nieuwe kop.
  cuts-chain: Alles na de knoop raak je ook kwijt. Maak een koppeling naar de knoop erachter, `node.next.next`.
  moves-name: Iets aan `node` toekennen verplaatst alleen een naam. Ken iets toe aan `node.next` om de keten te veranderen.
  every-match: Je gaat door na de eerste treffer, en haalt er ook andere uit. Stop zodra er één weg is.
phrases:
  something that is not a chain: iets wat geen keten is
  a chain with a new node, or a loop: een keten met een nieuwe knoop, of een die in een kring loopt
original: d2577ff0b6f9823a
