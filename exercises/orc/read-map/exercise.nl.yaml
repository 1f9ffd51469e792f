title: Lees elke kaart
task: Zet deze regels op volgorde, en laat ze goed inspringen. `read_map(lines)` krijgt de regels van een CSV-bestand en geeft een lijst van rijen met getallen terug. In een bestand staan vaak een of twee lege regels, en die leveren geen rij op.
explanation: "`int` negeert spaties en het regeleinde rond een getal, dus alleen de lege regels vragen extra aandacht."
hints:
  - Maak de lege `terrain` één keer, vóór de lus. Geef die één keer terug, na de lus.
  - Elke regel waar iets op staat, wordt gesplitst, omgezet in getallen en toegevoegd, in die volgorde.
  - Er horen drie regels in de `if`. De `return` staat recht onder de `for`.
mistakes:
  returns-early: Alleen de eerste rij komt terug. Een `return` in de lus beëindigt de functie meteen.
  appends-always: Een lege regel komt toch bij `append`, en dan wordt de vorige rij nog eens toegevoegd. Laat die regel code inspringen onder de `if`.
  appends-once: Alleen de laatste rij blijft bewaard. De `append` moet in de lus gebeuren, één keer voor elke rij.
original: 145ec167e74f277a
