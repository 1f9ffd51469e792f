title: 先左，再右
task: 这些值按 5、2、8、4、9、1、3、6 的顺序到来。在建好的树里，`root.left.right.value` 是多少？
explanation: 4 比 5 小，比 2 大。后来 3 也走了这条路，再继续走到 4 的左边。
hints:
  - 画一画。第一个在 5 处向左、又在 2 处向右的值是哪个？
wrong:
  "3": 3 的确是先左再右，但另一个值先到了那里。
  "6": 6 在 5 处向右，然后向左。那是 `root.right.left`。
  "2": 那是 `root.left`。再顺着它的 `right` 链接走一步。
original: cad12f542d747952
