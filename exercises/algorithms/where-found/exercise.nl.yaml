title: Twee keer zeventien
task: In de lijst staat twee keer 17. Wat wordt `place`?
explanation: Het zoeken stopt bij de eerste treffer, na vier keer kijken. De tweede 17 wordt nooit gezien.
hints:
  - Een `return` beëindigt de functie meteen, ook in een lus. Indexen tellen vanaf 0.
wrong:
  "5": Zo ver komt de functie nooit. Ze geeft al iets terug bij de eerste treffer.
  "4": De eerste 17 is het vierde element, maar indexen tellen vanaf 0.
  "17": De functie geeft `i` terug, de index, en niet het element.
original: 3c3604bc9539090e
