// Wrong: keeps one visited flag per cell, whether or not a wall has been broken.
// Behaves like: visited-ignores-breaks.
#include <bits/stdc++.h>
using namespace std;
string g[1000]; bool vis[1000][1000];
int dx[4]={-1,1,0,0},dy[4]={0,0,-1,1};
struct S{int x,y,b,d;};
int main(){
    int n,m; cin>>n>>m;
    for(int i=0;i<n;i++) cin>>g[i];
    queue<S> q; q.push({0,0,0,1}); vis[0][0]=true;
    while(!q.empty()){
        S s=q.front(); q.pop();
        if(s.x==n-1&&s.y==m-1){cout<<s.d<<"\n";return 0;}
        for(int d=0;d<4;d++){
            int x=s.x+dx[d],y=s.y+dy[d];
            if(x<0||y<0||x>=n||y>=m||vis[x][y]) continue;
            int b=s.b+(g[x][y]=='1');
            if(b>1) continue;
            vis[x][y]=true; q.push({x,y,b,s.d+1});
        }
    }
    cout<<"-1\n";
}
