title: Skrzynia skarbów
task: Uzupełnij luki. `Chest(3)` tworzy skrzynię, której atrybut `gems` (klejnoty) wynosi 3. Jej metoda `add` dokłada klejnotów. Metoda `is_empty` zwraca `True`, jeśli w skrzyni nie ma żadnego, a w przeciwnym razie `False`.
explanation: Z jednej klasy powstały dwie skrzynie, a `self` mówiło każdej metodzie, którą z nich ma się zająć.
hints:
  - Zwykła zmienna znika, gdy jej metoda się kończy. Atrybut zostaje przy obiekcie.
  - Wewnątrz metody skrzynia nazywa się `self`. Jej atrybut to `self.gems`.
  - Pierwsza luka to `self.gems`. W `add` ten sam atrybut rośnie o `extra`.
mistakes:
  no-self: Twoja skrzynia nie ma atrybutu `gems`. Zapisz liczbę w `self.gems`. Zwykła zmienna znika, gdy kończy się `__init__`.
  shared: "`Chest.gems` należy do klasy, więc wszystkie skrzynie mają jedną wspólną liczbę. `self.gems` daje każdej własną."
  doubles: Metoda `add` powinna dołożyć `extra` klejnotów, czyli tyle, ile jej podano.
phrases:
  other is empty: druga jest pusta
  gems after adding again: klejnoty po ponownym dodaniu
  gems: klejnoty
  empty: pusta
original: 7ea663db7246fc9c
