title: Een galerij van algoritmen
summary: Bekijk de klassieke manieren om te zoeken, te sorteren en te verkennen, en leid er daarna de ork mee naar de heldin.
glossary:
  algorithm: Een methode om een probleem op te lossen, in stappen die zo precies zijn dat een computer ze kan volgen.
  linear search: Iets vinden door de elementen een voor een te bekijken.
  pass: Eén tocht langs een lijst, van het ene uiteinde richting het andere.
  pivot: Het element waarmee quicksort de andere vergelijkt, om ze te verdelen in kleinere en grotere.
  linked list: Een keten van objecten, die elk één waarde bevatten en een koppeling naar het volgende.
  search tree: Een boom waarin alles links van een knoop kleiner is dan die knoop, en alles rechts ervan groter.
  root: De knoop waar een boom begint. Van daaruit kun je elke andere knoop bereiken.
  traversal: Een wandeling die elke knoop van een boom bezoekt.
  heap: Een boom, bewaard in een lijst, waarin geen kind kleiner is dan zijn ouder. Het kleinste element staat altijd vooraan.
  priority queue: Een collectie waarbij het dringendste element er het eerst uit komt, ongeacht wanneer het erin ging.
  hash function: Een functie die van een waarde een getal maakt, dat zegt waar je die waarde bewaart. Dezelfde waarde geeft altijd hetzelfde getal.
  graph: Een verzameling plaatsen, die knopen heten, met de verbindingen ertussen, die kanten heten.
  breadth-first search: Eerst alles op één stap afstand verkennen, dan alles op twee stappen, enzovoort. Dat gaat met een wachtrij.
  depth-first search: Verkennen door één weg zo ver mogelijk te volgen, en pas om te keren als er niets nieuws meer is.
  backtracking: Een keuze maken, kijken waar die toe leidt, en de keuze terugdraaien als ze nergens toe leidt.
  dynamic programming: Eerst kleine problemen oplossen en de antwoorden in een tabel bewaren, om daar grotere antwoorden mee op te bouwen.
  edit distance: Het kleinste aantal letters dat je moet toevoegen, weghalen of vervangen om van het ene woord het andere te maken.
phrases:
  algorithm: algoritme
  linear search: lineair zoeken
  pass: doorgang
  pivot: spil
  linked list: gelinkte lijst
  search tree: zoekboom
  root: wortel
  traversal: boomwandeling
  heap: heap
  priority queue: prioriteitswachtrij
  hash function: hashfunctie
  graph: graaf
  breadth-first search: in de breedte zoeken
  depth-first search: in de diepte zoeken
  backtracking: backtracking
  dynamic programming: dynamisch programmeren
  edit distance: bewerkingsafstand
original: 12b4b7f1f27a38f0
