title: Eerst kijken, dan stappen
task: |
  Schrijf `allowed_directions(x, y, walls)` voor een sprite op `(x, y)`. Geef een lijst terug van de richtingen waarin één stap van `SPEED` pixels op de kaart eindigt, vrij van alle muren. De volgorde maakt niet uit.

  Je kunt `DX`, `DY`, `on_map` en `is_free` gebruiken. Laat de muren zoals ze zijn.
explanation: Dit is wat `ways_out` aanroept. Als de ork uit deze lijst kiest, botst hij nooit twee keer achter elkaar.
hints:
  - Loop met een lus de vier richtingen af. Reken telkens uit waar de sprite zou komen, zonder `x` of `y` te veranderen.
  - Eén stap eindigt in de breedte op `x + DX[direction] * SPEED`, en in de hoogte gaat het net zo.
  - Voeg de richting toe als `on_map` en `is_free` allebei waar zijn voor die nieuwe plaats.
mistakes:
  no-edges: De randen van het venster versperren de weg ook. Vraag het niet alleen aan `is_free`, maar ook aan `on_map`.
  whole-tile: Je kijkt een hele tegel vooruit. Eén stap is maar `SPEED` pixels.
  drifts: Als je `x` en `y` verandert, begint elke poging waar de vorige eindigde. Bewaar de nieuwe plaats in twee nieuwe variabelen.
  stands-still: Je test waar de sprite nu staat. Test waar die na de stap zou staan.
phrases:
  a changed list of walls: een veranderde lijst met muren
original: 64d5a141b9f8c636
