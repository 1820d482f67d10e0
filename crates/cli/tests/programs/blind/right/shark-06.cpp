#include <bits/stdc++.h>
using namespace std;
#define rep(i,a,b) for(int i=a;i<b;i++)

int dx(int d){ return "00122210"[d]-'1'; }
int dy(int d){ return "10001222"[d]-'1'; }

// v = 번호*8 + 방향
int f(vector<int> v, int s){
    int me=v[s]/8, sd=v[s]%8, r=0;
    v[s]=0;
    rep(k,1,17){
        int p=find_if(v.begin(),v.end(),[&](int e){ return e/8==k; })-v.begin();
        if(p==16) continue;
        rep(t,0,8){
            int d=(v[p]+t)%8;
            unsigned x=p/4+dx(d), y=p%4+dy(d);
            if(x>3||y>3||int(x*4+y)==s) continue;
            v[p]=v[x*4+y];
            v[x*4+y]=k*8+d;
            break;
        }
    }
    rep(t,1,4){
        unsigned x=s/4+dx(sd)*t, y=s%4+dy(sd)*t;
        if(x<4&&y<4&&v[x*4+y]) r=max(r,f(v,x*4+y));
    }
    return me+r;
}
int main(){
    vector<int> v;
    for(int a,b;v.size()<16&&cin>>a>>b;) v.push_back(a*8+b-1);
    cout<<f(v,0);
}
