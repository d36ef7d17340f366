package table

// A series is a list that grows a block at a time. A slice would be copied each time it filled up, and would
// need twice its memory while that happened.
type series[T any] struct {
	blocks [][]T
	len    int
}

const blockSize = 1 << 12

func (s *series[T]) at(i int) T { return s.blocks[i/blockSize][i%blockSize] }

func (s *series[T]) set(i int, x T) { s.blocks[i/blockSize][i%blockSize] = x }

func (s *series[T]) add(x T) {
	b := s.len / blockSize
	if b == len(s.blocks) {
		// The first block starts empty, so that a short, wide file stays small.
		s.blocks = append(s.blocks, make([]T, 0, min(s.len, blockSize)))
	}
	s.blocks[b] = append(s.blocks[b], x)
	s.len++
}

// remove closes up the entries at the given places, which are in ascending order. Nothing is added afterwards.
func (s *series[T]) remove(places []int) {
	if len(places) == 0 {
		return
	}
	kept := places[0]
	for i := kept; i < s.len; i++ {
		if len(places) > 0 && places[0] == i {
			places = places[1:]
			continue
		}
		s.set(kept, s.at(i))
		kept++
	}
	s.len = kept
}
