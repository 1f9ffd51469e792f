title: Tel langs de keten
task: |
  Schrijf `item_at(head, index)`. De functie geeft de waarde terug die `index` koppelingen na de kop komt. Index 0 is dus de waarde van de kop zelf. Is de keten te kort, dan geeft ze `None` terug.

  `index` is nooit negatief. Een lege keten is gewoon `None`. Laat de koppelingen zoals ze zijn.
explanation: Een Python-lijst springt meteen naar elke index. Bij een keten moet je erheen lopen, dus daar heb je niets aan binair zoeken.
hints:
  - Begin met `node = head`, en volg bij elke stap één koppeling.
  - "`None` heeft geen `next` en geen `value`. Test erop voordat je om een van de twee vraagt."
  - Herhaal zolang `node is not None`. Als `index` 0 is, geef je `node.value` terug. Anders ga je verder, en haal je 1 van `index` af.
mistakes:
  falls-off: Als de keten te kort is, vraag je `None` om een attribuut. Test eerst `node is None`.
  returns-node: Je geeft de hele knoop terug. Geef zijn `value` terug.
  misses-last: Je lus stopt als er geen volgende knoop is, en geeft dus nooit de laatste waarde. Test `node`, en niet `node.next`.
original: 6a700b644bb5fb35
