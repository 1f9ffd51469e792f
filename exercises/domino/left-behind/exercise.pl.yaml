title: Co jest w tym miejscu?
task: Jaką wartość ma `slots[2]` na końcu programu?
explanation: Zdejmowanie niczego nie wymazuje. Przesuwa tylko wskaźnik. `"blue"` zostaje na swoim miejscu, dopóki nie nadpisze go coś odłożonego później, tak jak `"gold"` nadpisało `"green"`.
wrong:
  None: Spójrz jeszcze raz na `pop`. Czy któraś linia tej funkcji zapisuje coś w `slots`?
  "'gold'": Po zdjęciu dwóch elementów `top` spada z 3 do 1, więc `"gold"` trafia w miejsce 1.
  "'green'": Ten element odłożono jako drugi, więc trafił w miejsce 1. Miejsca liczymy od 0.
original: a5c5b2fa27112028
