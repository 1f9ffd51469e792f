title: Blijf in het venster
task: |
  Schrijf `on_map(x, y)` voor een sprite met de linkerbovenhoek op `(x, y)`. Geef `True` terug als de **hele** sprite in het venster staat, en `False` als er iets uitsteekt. Een rand raken mag.

  Het venster is `WIDTH` (640) bij `HEIGHT` (320). De sprite is `SIZE` (32) breed en hoog.
explanation: "De grootste `x` is 608, en de grootste `y` is 288: één sprite minder dan de maat van het venster."
hints:
  - Er zijn vier randen, dus er zijn vier dingen te testen. Ze moeten alle vier waar zijn.
  - De rechterkant van de sprite ligt op `x + SIZE`. Waar ligt de onderkant?
  - "`x` mag alles zijn van 0 tot en met `WIDTH - SIZE`, en `y` alles van 0 tot en met `HEIGHT - SIZE`."
mistakes:
  corner-only: Alleen de linkerbovenhoek blijft binnen. De sprite loopt nog `SIZE` pixels verder door naar rechts en omlaag.
  no-touching: Een sprite mag pal tegen een rand staan. Gebruik `<=` en `>=`, zodat de grenzen zelf meetellen.
  either: Een sprite moet in de breedte passen, en ook in de hoogte. Verbind de tests met `and`.
original: 85ece2068609d8ac
