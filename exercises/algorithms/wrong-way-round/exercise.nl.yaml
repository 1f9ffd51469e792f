title: Maakt de volgorde uit?
task: Stel dat eerst `node.next = new` wordt uitgevoerd, en daarna `new.next = node.next`. Wat komt er dan na de 8?
options:
  - id: The 9, just as before.
    text: De 9, net als eerst.
    reason: De eerste regel heeft de enige koppeling naar de 9 al overschreven.
  - id: The 8 itself.
    text: De 8 zelf.
    reason: "`node.next` is dan al de nieuwe knoop, dus die wijst naar zichzelf. De 9, 12 en 15 ben je kwijt."
  - id: Nothing. Its link would be `None`.
    text: Niets. Zijn koppeling is dan `None`.
    reason: Die begint als `None`, maar de tweede regel verandert dat. Wat is `node.next` op dat moment?
  - id: The 7.
    text: De 7.
    reason: Daarvoor zou je `new.next = node` nodig hebben. De regel kopieert `node.next`, en die is net veranderd.
original: 8354d074a101e8ff
