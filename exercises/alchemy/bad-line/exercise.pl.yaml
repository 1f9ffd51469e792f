title: Która linia?
task: Program poskarży się na jedną linię pliku `messy.txt`. Ile wynosi wtedy `number`?
explanation: W linii 4 nie ma `=`. Liczymy każdą linię, nawet pustą, żeby nasz numer zgadzał się z numerem w edytorze tekstu.
hints:
  - Poszukaj linii, której nie da się podzielić na dwa kawałki w miejscu znaku `=`. Potem zobacz, gdzie rośnie `number`.
wrong:
  "2": Linia 2 jest pusta. Pierwsze `continue` pomija ją bez marudzenia.
  "3": Linia 3 jest niedbała, ale ma swój `+` i swoje `=`. Pamiętaj, że pusta linia też się liczy, a pierwsza linia ma numer 1.
original: c19b807467e9bb40
