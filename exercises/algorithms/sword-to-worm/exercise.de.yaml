title: Vom Schwert zum Wurm
task: Was ist die kleinste Zahl von Änderungen, die aus „sword“ das Wort „worm“ macht?
explanation: Lösche das s und ersetze das d durch ein m. Du hast das gesehen, aber ein Programm braucht ein Verfahren.
hints:
  - Welche Buchstaben haben die beiden Wörter gemeinsam, in derselben Reihenfolge?
wrong:
  "5": So, wie sie stehen, passen keine Buchstaben zusammen. Aber wenn du einen löschst, können die anderen an die richtige Stelle rutschen.
  "3": Einen Buchstaben zu ersetzen, zählt als eine Änderung, nicht als zwei.
  "1": Eine Änderung macht die Wörter gleich lang, aber „word“ ist noch nicht „worm“.
original: e7b19ef6033ce56b
