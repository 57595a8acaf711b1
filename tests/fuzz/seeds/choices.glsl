const int ROUND = 0, FLAT = 1;
struct Metric { int kind; float power; };
int choice;
float u, o;
bool is_round(Metric m) { return m.kind == ROUND && !(choice < 0); }
float rare(float x) { return x; } /* Two
lines. */
void give(out int to) { to = 2; }
float size(Metric m) {
  if (is_round(m)) return 1.0;
  for (int i = 0; i <= FLAT; ++i) if (-choice >= 1 || false) break; else u += rare(m.power);
  return u;
}
void main() {
  choice = 0;
  int n = 1, k;
  give(k);
  if (u > 0.0) if (n != 1) { u--; } else if (k == 2) o = 1.0; else do o++; while (o < u);
  switch (k) { case 0: if (true) return; default: o = rare(u); }
  o = choice != ROUND ? rare(1.0) : n > 0 ? size(Metric(choice, u)) : rare(o);
}
