title: Welches Fach?
task: Zum Schluss sucht das Programm nach „bee“. Welche Nummer hat das Fach, das es durchsucht?
explanation: 2 + 5 + 5 ist 12, und `12 % 5` ist 2. Dieses Fach ist leer, also ist die Antwort `False`, ohne dass ein einziges Wort verglichen wird.
hints:
  - Der Buchstabe b ist 2, und e ist 5. Addiere alle drei Buchstaben und nimm dann den Rest beim Teilen durch 5.
wrong:
  "12": Das ist der Hashwert. Es gibt nur fünf Fächer, also nimm `12 % 5`.
  "4": Hier zählt a als 1, also ist b 2 und e 5.
original: fcff1a2bed48a257
