title: Die Heldin und der Ork
summary: Baue eine Welt aus Kacheln, fülle sie mit Objekten und bring einem Ork bei, sich allein zurechtzufinden.
glossary:
  tile map: Ein Gitter aus Zahlen, in dem jede Zahl für ein kleines quadratisches Bild steht.
  CSV: Comma-separated values, also durch Kommas getrennte Werte. Eine Textdatei mit einer Tabellenzeile pro Zeile und Kommas zwischen den Zellen.
  class: Ein Bauplan für eine Art von Objekten. Er legt fest, was sich jedes davon merkt und was es kann.
  object: Ein einzelnes Ding, das aus einer Klasse erzeugt wurde. Es hat eigene Attribute, etwa `hero.x`, und die Methoden seiner Klasse.
  inheritance: Eine Klasse baut auf einer Oberklasse auf. Sie bekommt alle Methoden der Oberklasse und kann welche ergänzen oder ersetzen.
  sprite: Ein kleines Bild mit einer eigenen Position im Spiel, etwa die Heldin.
  frame: Ein vollständiges Einzelbild eines Spiels. Ein Sketch erzeugt jedes Mal eines, wenn `draw` läuft.
  bounding box: Das unsichtbare Rechteck um ein Sprite, das stellvertretend für seine echte Form steht.
  collision: Zwei Dinge in einem Spiel wollen an derselben Stelle sein, sodass sich ihre Begrenzungsrahmen überlappen.
  NPC: Ein Non-Player-Character, also eine Nichtspielerfigur. Was sie tut, entscheidet kein Mensch, sondern das Programm.
phrases:
  tile map: Kachelkarte
  CSV: CSV
  class: Klasse
  object: Objekt
  inheritance: Vererbung
  sprite: Sprite
  frame: Frame
  bounding box: Begrenzungsrahmen
  collision: Kollision
  NPC: NPC
original: 5bb437b399ebc780
