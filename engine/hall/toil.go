package hall

// toil slows a call that keeps asking for what costs others their time, as if each
// were so many writes. Unlike wait, it holds a guest too.
func (v *Visit) toil(writes int) error {
	_ = v.pace.WaitN(v.ctx, min(writes, v.pace.Burst())) // it fails only as the visit ends
	return v.Err()
}
