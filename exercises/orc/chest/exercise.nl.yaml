title: Een schatkist
task: Vul de gaten in. `Chest(3)` maakt een kist waarvan het attribuut `gems` (edelstenen) 3 is. De methode `add` stopt er meer edelstenen in. De methode `is_empty` geeft `True` terug als er geen in zitten, en anders `False`.
explanation: Eén klasse maakte twee kisten, en `self` vertelde elke methode om welke kist het ging.
hints:
  - Een gewone variabele verdwijnt als de methode klaar is. Een attribuut blijft bij het object.
  - Binnen een methode heet de kist `self`. Het attribuut is `self.gems`.
  - In het eerste gat komt `self.gems`. In `add` groeit datzelfde attribuut met `extra`.
mistakes:
  no-self: Je kist heeft geen attribuut dat `gems` heet. Sla het getal op in `self.gems`. Een gewone variabele verdwijnt als `__init__` klaar is.
  shared: "`Chest.gems` hoort bij de klasse, dus alle kisten delen één getal. Met `self.gems` krijgt elke kist een eigen getal."
  doubles: "`add` moet er `extra` edelstenen in stoppen, het aantal dat is meegegeven."
phrases:
  other is empty: andere kist is leeg
  gems after adding again: edelstenen na nog eens toevoegen
  gems: edelstenen
  empty: leeg
original: 7ea663db7246fc9c
