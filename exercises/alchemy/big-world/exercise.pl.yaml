title: Tysiąc substancji
task: Twoja gra rozrasta się do 1000 substancji i 2000 przepisów. Słownik przechowuje każdy przepis w obu kolejnościach. Jak wypada porównanie obu wersji?
explanation: Macierz sprawdza się, gdy większość par ma jakąś wartość, jak przy odległościach między miastami. Słownik jest lepszy, gdy ma ją niewiele par.
options:
  - id: The matrix has 2,000 cells, and the dictionary has 4,000 keys.
    text: Macierz ma 2000 komórek, a słownik 4000 kluczy.
    reason: Macierz ma komórkę dla każdej pary substancji, czy ta para ma przepis, czy nie.
  - id: The matrix has 1,000,000 cells, and the dictionary has 1,000,000 keys.
    text: Macierz ma 1 000 000 komórek, a słownik 1 000 000 kluczy.
    reason: W słowniku są tylko te klucze, które do niego włożysz. Para bez przepisu nie zajmuje miejsca.
  - id: The matrix has 1,000,000 cells, and the dictionary has 4,000 keys.
    text: Macierz ma 1 000 000 komórek, a słownik 4000 kluczy.
    reason: Jest 1000 wierszy po 1000 komórek i prawie wszędzie `None`. Słownik ma po dwa klucze na każdy przepis.
  - id: The matrix has 500,000 cells, and the dictionary has 4,000 keys.
    text: Macierz ma 500 000 komórek, a słownik 4000 kluczy.
    reason: Jedna połowa macierzy symetrycznej powtarza drugą, ale nasza lista zagnieżdżona i tak przechowuje obie.
original: 51f17ca5de3d455d
