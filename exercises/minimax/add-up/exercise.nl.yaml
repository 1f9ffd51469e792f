title: Optellen met recursie
task: Zet de regels op volgorde en laat ze inspringen. `add_up(n)` moet 1 + 2 + … + `n` teruggeven. Dus `add_up(4)` is 10, en `add_up(0)` is 0.
hints:
  - De som tot en met 4 is gewoon 4 meer dan de som tot en met 3.
  - Test op het basisgeval voordat je een nieuwe aanroep doet.
  - Na de `def` komt de `if`, met `return 0` erin. Reken dan `rest` uit, en gebruik die daarna.
mistakes:
  call-first: De functie roept zichzelf aan voordat ze op het basisgeval test. Zo komt geen enkele aanroep bij de test. Zet de `if` eerst.
  inside-if: Je laatste regels springen in binnen de `if`, na een `return`. Daardoor worden ze nooit uitgevoerd. Zet ze recht onder de `if`.
original: 20c1625f0ffea48a
