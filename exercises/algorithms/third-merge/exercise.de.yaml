title: Das dritte Verschmelzen
task: Die Karten sind `[7, 2, 9, 4, 6, 1, 8, 3]`. Das erste Verschmelzen ergibt `[2, 7]`, das zweite `[4, 9]`. Was ergibt das dritte?
explanation: Der Aufruf für `[7, 2, 9, 4]` hat jetzt beide Hälften, also verschmilzt er sie. Die anderen vier Karten wurden noch nicht angerührt.
hints:
  - Ein Aufruf sortiert seine linke Hälfte vollständig, bevor er mit der rechten anfängt.
wrong:
  "[1, 6]": Das kommt als Viertes. Die erste Hälfte wird fertig, bevor die zweite beginnt.
  "[2, 7, 4, 9]": Verschmelzen ist mehr als Aneinanderhängen. Es nimmt jedes Mal die kleinere der beiden vorderen Karten.
original: a0100f23dede7a49
