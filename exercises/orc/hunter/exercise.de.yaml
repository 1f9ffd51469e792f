title: "Herausforderung: ein Ork auf der Jagd"
task: |
  Immer wenn der Ork abbiegt, ruft das Spiel `choose_direction` auf. Bring ihn zum Jagen! Jeder Plan ist recht, solange er zwei Regeln einhält.

  - Die Funktion gibt immer eine der Richtungen aus `allowed` zurück. Diese Liste ist nie leer.
  - Im freien Gelände fängt der Ork eine stillstehende Heldin nach höchstens 100 Kacheln, wenn er nach jeder Kachel neu wählt. Die Heldin kann auch zwischen zwei Kacheln stehen.

  Wenn die Funktion die Prüfung besteht, drücke auf **Mit meiner Funktion spielen**. Kannst du noch gewinnen? Kannst du dich hinter einem Felsen verstecken?
explanation: Ein Ork, der immer direkt auf dich zuläuft, bleibt hinter Mauern hängen. Lass ihn doch in einem von vier Fällen zufällig wählen. So wird er chaotischer und gefährlicher.
hints:
  - Welche Richtung hilft, wenn das `x` der Heldin größer ist als das des Orks? Ist sie erlaubt?
  - Du könntest jede erlaubte Richtung im Kopf ausprobieren und messen, wie weit du danach von der Heldin entfernt wärst.
  - Durchlaufe `allowed` mit einer Schleife. Berechne jeweils die Position eine Kachel weiter und behalte die Richtung mit dem kleinsten Abstand.
mistakes:
  runs-away: Dein Ork läuft davon! Sieh nach, wie herum dein Vergleich oder deine Subtraktion steht.
  ignores-allowed: Dein Ork steuert auf die Heldin zu, auch wenn dieser Weg versperrt ist. Gib nur etwas zurück, das in `allowed` steht.
  dithers: Dein Ork läuft am `x` der Heldin vorbei und wieder zurück, endlos. Vielleicht trifft er es nie genau. Verkleinere also zuerst den größeren Abstand.
  upside-down: Dein Ork geht nach oben, wenn die Heldin unter ihm ist. Auf dem Bildschirm wächst `y` nach unten, und unten ist Richtung 1.
phrases:
  still hunting after 100 tiles: nach 100 Kacheln immer noch auf der Jagd
  That is how a trial hunt ended, from {orc} to a hero at {hero}. Step through it to see why.: So endete eine Probejagd. Der Ork startete bei {orc}, die Heldin stand bei {hero}. Geh die Jagd schrittweise durch, um den Grund zu sehen.
  a direction that was not allowed: eine Richtung, die nicht erlaubt war
  caught the hero: hat die Heldin gefangen
original: dd570517d4633de3
