title: Pierwszy trop
task: Ork idzie w górę od `y` = 116, po dwa piksele na klatkę. Na 96 ledwo dotyka muru. Ile wynosi `orc.y`, gdy program skarży się **po raz pierwszy**? Pomyśl, a potem cofnij się i zobacz.
explanation: Ork zrobił krok z 96 na 94 i tam został. Krok w tył nic więc nie dał. Teraz dowiedz się dlaczego.
hints:
  - Dotykać to nie to samo co nachodzić, więc na 96 nie ma skargi.
  - Ruch w górę zmniejsza `y`. A jeśli następny krok nigdy nie zostanie cofnięty?
wrong:
  "96": Tam ork powinien być. Na 96 tylko dotyka muru i nic nie jest wypisywane.
  "98": Ruch w górę zmniejsza `y`, bo 0 jest na górze.
  "54": Tam dotarł w ostatniej klatce. Kłopoty zaczęły się dużo wcześniej.
original: a991edf3b996087a
