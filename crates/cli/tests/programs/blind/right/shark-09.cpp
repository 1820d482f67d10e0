#include <iostream>
#include <stack>
#include <vector>

using namespace std;

class Aquarium
{
public:
    void Read()
    {
        for (int i = 0; i < 16; ++i)
        {
            cin >> m_grid[i];
            cin >> m_dir[m_grid[i]];
            m_pos[m_grid[i]] = i;
        }
    }

    void Eat(int pos)
    {
        int id = m_grid[pos];
        m_score += id;
        m_eaten |= 1 << id;
        m_grid[pos] = 0;
        m_pos[0] = pos;
        m_dir[0] = m_dir[id];
    }

    void MoveFishes()
    {
        for (int id = 1; id <= 16; ++id)
        {
            if (m_eaten >> id & 1)
                continue;

            int next = Neighbor(m_pos[id], m_dir[id]);
            while (next < 0 || next == m_pos[0])
            {
                m_dir[id] = m_dir[id] % 8 + 1;
                next = Neighbor(m_pos[id], m_dir[id]);
            }
            if (m_grid[next] != 0)
                m_pos[m_grid[next]] = m_pos[id];
            swap(m_grid[next], m_grid[m_pos[id]]);
            m_pos[id] = next;
        }
    }

    vector<int> Targets() const
    {
        vector<int> out;
        int p = m_pos[0];
        while ((p = Neighbor(p, m_dir[0])) >= 0)
        {
            if (m_grid[p] != 0)
                out.push_back(p);
        }
        return out;
    }

    int Score() const { return m_score; }

private:
    static int Neighbor(int pos, int dir)
    {
        int row = pos / 4, col = pos % 4;
        if (dir == 8 || dir <= 2) --row;
        if (dir >= 4 && dir <= 6) ++row;
        if (dir >= 2 && dir <= 4) --col;
        if (dir >= 6) ++col;
        return (row < 0 || row > 3 || col < 0 || col > 3) ? -1 : row * 4 + col;
    }

    int m_grid[16] = {};
    int m_pos[17] = {};   // 0번은 상어
    int m_dir[17] = {};
    int m_eaten = 0;
    int m_score = 0;
};

int main()
{
    Aquarium first;
    first.Read();
    first.Eat(0);

    int best = 0;
    stack<Aquarium> st;
    st.push(first);
    while (!st.empty())
    {
        Aquarium cur = st.top();
        st.pop();
        best = max(best, cur.Score());
        cur.MoveFishes();
        for (int p : cur.Targets())
        {
            st.push(cur);
            st.top().Eat(p);
        }
    }
    cout << best << '\n';
}
