title: Waar komt het terecht?
task: Klik op de plek waar `"blue"` wordt neergezet.
explanation: Twee pushes hebben plek 0 en 1 gevuld, dus `top` is 2. Merk op dat `top` ook het aantal elementen op de stapel is.
wrong:
  "0": Op plek 0 staat `"red"`. Een push verschuift de oudere elementen nooit. Hij schrijft op de eerstvolgende vrije plek.
  "1": Op plek 1 staat `"green"`, het bovenste element. De wijzer staat er één boven, bij de eerstvolgende vrije plek.
  "3": De wijzer gaat pas daarna naar 3. Een push schrijft eerst, en de plekken tellen vanaf 0.
original: 6c0ea8f04236fd9f
