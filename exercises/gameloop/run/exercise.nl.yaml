title: Bouw de lus
task: |
  Zet de regels van `run()` op volgorde, en laat ze goed inspringen. De functie zet een spel klaar en begroet de speler. Daarna speelt ze beurt na beurt, tot de speler wint of stopt.

  De andere vier functies staan al voor je klaar.
explanation: Dat is het hele spel. Merk op dat `run` niets weet van het toetsenbord, de aanwijzingen of de berichten. Die functie zegt alleen wie er aan de beurt is.
hints:
  - Welke regels worden één keer uitgevoerd, en welke bij elke beurt?
  - Een variabele moet een waarde krijgen voordat je hem gebruikt. Eén `render` is de begroeting, dus die komt vóór de lus.
  - Na de `def` komen `init`, `render` en de `while`. In de lus komen `process_input`, `update` en `render`.
mistakes:
  render-too-soon: In je lus komt render vóór update, dus de speler ziet de oude status. De volgorde is invoer, update, render.
  render-after-input: De speler moet al gokken voordat de begroeting er staat, en elke aanwijzing komt een beurt te laat. Roep render aan voordat je om een gok vraagt.
  render-outside: De laatste `render` staat buiten de lus, dus de speler krijgt geen aanwijzingen. Laat die regel inspringen, zodat hij bij elke beurt wordt uitgevoerd.
  update-first: Een variabele wordt gebruikt voordat hij een waarde heeft. `init` moet de toestand maken, en `process_input` de gok, voordat iets anders ze nodig heeft.
phrases:
  The player types: De speler typt
original: 28bcd34fe8e5e837
