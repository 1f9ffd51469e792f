title: Hoe hoog klimt hij?
task: De heap is `[2, 6, 3, 9, 7, 8, 5]`. De 4 komt erbij op index 7. Op welke index stopt hij?
explanation: Hij passeert de 9 en de 6, en stopt onder de 2. Met de 3, in de andere tak, wordt hij nooit vergeleken.
hints:
  - De ouder van index 7 is index 3. De ouder van index 3 is index 1.
wrong:
  "3": Hij wisselt met de 9, en vergelijkt zich dan met zijn nieuwe ouder, de 6.
  "2": Dat is zijn plek in een gesorteerde lijst. In een heap gaat hij alleen van kind naar ouder.
  "0": De wortel is 2, en dat is kleiner dan 4.
original: 54f000bb32b15c5e
