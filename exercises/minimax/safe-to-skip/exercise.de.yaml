title: Darf man überspringen?
task: "**O** ist am Zug und hat vier Züge zum Ausprobieren. Die ersten beiden hat die Suche schon probiert. In welchem Fall kann sie den Rest überspringen und kennt den Wert des Bretts trotzdem sicher?"
options:
  - id: They are worth 0 and 1.
    text: Sie sind 0 und 1 wert.
    reason: Eine 1 ist ein Sieg für X, und das ist das Letzte, was O will. Bisher hat O ein Unentschieden, und ein späterer Zug könnte gewinnen.
  - id: They are worth 0 and 0.
    text: Sie sind 0 und 0 wert.
    reason: Zwei Unentschieden sagen nichts über die anderen Züge. Mit einem davon könnte O noch gewinnen.
  - id: They are worth 1 and -1.
    text: Sie sind 1 und -1 wert.
    reason: O nimmt den niedrigsten Wert, und niedriger als -1 geht es nicht. Das Brett ist -1 wert, egal was die anderen Züge bringen.
  - id: They are worth 1 and 1.
    text: Sie sind 1 und 1 wert.
    reason: Mit beiden verliert O. Ein Grund mehr, weiterzusuchen.
original: 40c8bef9a33fb962
