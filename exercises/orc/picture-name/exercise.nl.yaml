title: Kies de afbeelding
task: |
  Het spel heeft 16 afbeeldingen voor het lopen, en vindt ze zonder tabel. De naam van een bestand is de naam van de sprite, dan de richting, dan de houding, en dan `.png`.

  Schrijf `picture_name(name, direction, frame)`. Bereken de houding uit `frame`, zoals deze pagina dat met `frameCount` doet. `picture_name("orc", 2, 5)` geeft dus `"orc21.png"` terug.
explanation: Elk nieuw personage kan nu lopen. Het heeft alleen acht afbeeldingen nodig, met net zulke namen.
hints:
  - Doe het in twee delen. Bepaal eerst de houding, 0 of 1. Bouw daarna de string.
  - De houding is 1 als `frame % 8` 4 of meer is.
  - Een f-string plakt de stukken aan elkaar, en maakt tekst van de getallen. Begin met `f"{name}{direction}`.
mistakes:
  limps: "Je sprite loopt mank: vijf frames op de ene voet en drie op de andere. Een tel van precies 4 is houding 1."
  true-or-false: Een vergelijking geeft `True` of `False`, en dat woord is in de naam terechtgekomen. Je hebt 1 of 0 nodig.
  every-frame: Je houding wisselt bij elk frame, en dat wordt een waas. Houd elke houding vier frames vast, met `frame % 8`.
original: 6a685464d3f06b27
