title: Wer ist zuständig?
task: "Das Froschspiel braucht eine neue Regel: Landet der Frosch auf 5, rutscht er auf 2 zurück. Die Regel muss für jeden Spieler gelten, auch für einen Bot. Wo gehört sie hin?"
explanation: Probier es aus! Zwei Zeilen genügen. Drücke dann auf **Ausführen** und lande auf 5.
options:
  - id: In `init`
    text: In `init`
    reason: "`init` läuft einmal, vor dem ersten Hüpfer. Es erfährt nie, wo der Frosch landet."
  - id: In `process_input`
    text: In `process_input`
    reason: Diese Funktion findet nur heraus, was der Spieler tun will. Ein Bot ersetzt sie und würde der Regel so entkommen.
  - id: In `render`
    text: In `render`
    reason: "`render` könnte sagen, dass der Frosch zurückgerutscht ist, aber es zeigt den Zustand nur an. Der Frosch säße immer noch auf 5."
  - id: In `update`
    text: In `update`
    reason: Regeln machen aus einem Zustand den nächsten, und genau dafür ist `update` da. Keine andere Funktion muss sich ändern.
original: 899ff26069329646
