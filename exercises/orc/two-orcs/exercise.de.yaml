title: Drei Namen, wie viele Orks?
task: Was gibt dieses Programm aus?
explanation: Es gibt zwei Orks. `grub` und `boss` verweisen beide auf den ersten, und der bewegt sich zweimal. `snag` hat sein eigenes `x`.
hints:
  - Nur ein Aufruf von `Orc(...)` erzeugt ein neues Objekt. Zähle diese Aufrufe.
  - "`boss = grub` erzeugt keinen neuen Ork. Es ist ein Alias, genau wie bei einer Liste."
wrong:
  12 10 15: "`boss` und `grub` sind zwei Namen für ein Objekt. Beide Bewegungen ändern also dasselbe `x`."
  12 10 17: "`boss = grub` kopiert den Ork nicht. Wer `boss` bewegt, bewegt auch `grub`."
  17 17 17: "`snag` stammt aus einem eigenen Aufruf von `Orc` und hat deshalb ein eigenes `x`."
original: 83d2d26fba8c97ad
