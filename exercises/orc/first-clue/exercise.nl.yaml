title: De eerste aanwijzing
task: De ork loopt vanaf `y` = 116 omhoog, twee pixels per frame. Op 96 raakt hij de muur net. Wat is `orc.y` als het programma **voor het eerst** klaagt? Voorspel het, en spoel terug om te kijken.
explanation: De ork stapte van 96 naar 94, en bleef daar. De stap terug deed dus niets. Zoek nu uit waarom.
hints:
  - Raken is niet overlappen, dus bij 96 komt er geen klacht.
  - Omhoog maakt `y` kleiner. Wat als de volgende stap nooit ongedaan wordt gemaakt?
wrong:
  "96": Daar hoort de ork te staan. Op 96 raakt hij de muur alleen, en wordt er niets geprint.
  "98": Omhoog maakt `y` kleiner, want 0 is bovenaan.
  "54": Daar is hij in het laatste frame aangekomen. De ellende begon veel eerder.
original: a991edf3b996087a
