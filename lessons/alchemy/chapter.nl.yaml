title: Alchemie
summary: Meng elementen om nieuwe te ontdekken, eerst met een matrix van recepten en dan met een dictionary.
glossary:
  method: Een functie die bij een waarde hoort en die je met een punt aanroept, zoals `elements.index("fire")`.
  f-string: Een string met een `f` voor het eerste aanhalingsteken. Python vervangt elke `{...}` erin door de waarde van wat daartussen staat.
  matrix: Een tabel met waarden in rijen en kolommen. Je vindt een vakje met het rijnummer en het kolomnummer.
  symmetric: Hetzelfde als je rijen en kolommen verwisselt. In een symmetrische matrix is `table[a][b]` altijd gelijk aan `table[b][a]`.
  dictionary: Een collectie die elke waarde onder een sleutel bewaart, zodat je de waarde met die sleutel kunt opzoeken. `{}` is een lege dictionary.
  key: Dat waarmee je een waarde opzoekt in een dictionary. Het kan een string, een getal of een tuple zijn, en elke sleutel komt maar één keer voor.
  actor: "In Pygame Zero: een afbeelding met een plaats op het scherm. `x` en `y` zeggen waar de actor is, en `image` is de naam van de afbeelding."
phrases:
  method: methode
  f-string: f-string
  matrix: matrix
  symmetric: symmetrisch
  dictionary: dictionary
  key: sleutel
  actor: actor
original: 47ae1bb6ebdf2538
