title: Die erste Spur
task: Der Ork läuft von `y` = 116 aus nach oben, zwei Pixel pro Frame. Bei 96 berührt er gerade die Mauer. Welchen Wert hat `orc.y`, wenn sich das Programm **zum ersten Mal** beschwert? Leg dich fest, spule dann zurück und sieh nach.
explanation: Der Ork ist von 96 auf 94 gegangen und dort geblieben. Der Schritt zurück hat also nichts bewirkt. Finde jetzt heraus, warum.
hints:
  - Berühren ist nicht Überlappen. Bei 96 gibt es also keine Beschwerde.
  - Nach oben wird `y` kleiner. Was, wenn der nächste Schritt nie rückgängig gemacht wird?
wrong:
  "96": Dort sollte der Ork sein. Bei 96 berührt er die Mauer nur, und nichts wird ausgegeben.
  "98": Nach oben wird `y` kleiner, denn 0 liegt ganz oben.
  "54": So weit ist er im letzten Frame gekommen. Der Ärger hat viel früher angefangen.
original: a991edf3b996087a
