title: Is hier ruimte?
task: |
  `walls` (muren) is een lijst van objecten van de klasse `Obstacle`, elk met een `x` en een `y`. Schrijf `is_free(x, y, walls)`. De functie geeft `True` terug als een sprite op `(x, y)` met geen enkele muur zou overlappen, en anders `False`.

  Je kunt `overlaps` aanroepen zonder die opnieuw te schrijven. Let niet op de randen van het venster, en laat de muren zoals ze zijn.
explanation: De `in_wall` op deze pagina is gewoon `not is_free(sprite.x, sprite.y, walls)`.
hints:
  - Bekijk de muren een voor een. De hoek van een muur is `wall.x`, `wall.y`.
  - Eén overlap is genoeg om nee te zeggen. Hoeveel muren moet je zien voordat je ja kunt zeggen?
  - Doe in de lus `return False` bij een overlap. Zet `return True` na de lus.
mistakes:
  first-wall-only: Je functie beslist al bij de eerste muur. Ze kan pas `True` zeggen als ze alle muren heeft gezien.
  last-wall-only: Elke muur overschrijft wat er bij de vorige is gevonden, dus alleen de laatste telt. Geef het antwoord terug zodra er een overlapt.
  backwards: Dat zegt of de sprite tegen een muur botst. `is_free` vraagt het tegenovergestelde.
  as-tuples: Elke muur is een object, geen tuple. Lees de attributen, `wall.x` en `wall.y`.
  tests-edges: Je test ook de randen van het venster. Dat is de taak van `on_map`. Hier tellen alleen de muren.
phrases:
  a changed list of walls: een veranderde lijst met muren
original: 6e045cb059d89b58
