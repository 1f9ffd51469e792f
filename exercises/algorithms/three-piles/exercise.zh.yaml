title: 三摞牌
task: 这是一个不用交换的快速排序。它把牌分成三摞，返回一个新的有序列表。请填空。同一个数可能出现不止一次。
explanation: 基准总会放进 `equal`，所以另外两摞都比 `cards` 短。正因为这样，递归才会结束。
hints:
  - 前两个空决定一张牌放进哪一摞。和基准相等的牌单独放一摞。
  - "`smaller`（较小）和 `larger`（较大）这两摞还没排好。哪个函数能给它们排序？"
  - 先判断 `card < pivot`，再判断 `card > pivot`。最后两个空是 `quick_sorted(smaller)` 和 `quick_sorted(larger)`。
mistakes:
  piles-unsorted: 这几摞的顺序是对的，但每摞里面的牌还没排好。对两边分别调用 `quick_sorted`。
  backwards: 你的列表把最大的排在了最前面。较小的牌应该在基准前面。
  never-shrinks: 基准自己也进了要再次排序的那一摞，所以那一摞可能永远不会变小。请用 `<` 和 `>`。
original: 0a45d543a4d337a5
