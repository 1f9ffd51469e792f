title: Wo kommt er hin?
task: Klicke auf den Platz, in den `"blue"` geschrieben wird.
explanation: "Zweimal wurde etwas abgelegt. Die Plätze 0 und 1 sind also belegt, und `top` ist 2. Beachte: `top` ist zugleich die Anzahl der Elemente auf dem Stapel."
wrong:
  "0": Auf Platz 0 liegt `"red"`. Ein Push verschiebt die älteren Elemente nie. Er schreibt in den nächsten freien Platz.
  "1": Auf Platz 1 liegt `"green"`, das oberste Element. Der Zeiger steht eins darüber, beim nächsten freien Platz.
  "3": Auf 3 rückt der Zeiger erst danach. Ein Push schreibt zuerst, und die Plätze zählen ab 0.
original: 6c0ea8f04236fd9f
