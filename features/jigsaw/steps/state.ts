export interface JigsawState {
  jigsawText: string;
}
