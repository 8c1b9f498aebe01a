// Wrong: remembers only the last locked door of each letter, so earlier ones never open.
// Behaves like: one-waiting-door.
#include <bits/stdc++.h>
using namespace std;
int dx[4]={-1,1,0,0},dy[4]={0,0,-1,1};
int main(){
    int t; cin>>t;
    while(t--){
        int h,w; cin>>h>>w;
        vector<string> g(h+2,string(w+2,'.'));
        for(int i=1;i<=h;i++){string s;cin>>s;g[i]="."+s+".";}
        string ks; cin>>ks;
        bool key[26]={};
        if(ks!="0") for(char c:ks) key[c-'a']=true;
        vector<pair<int,int>> door(26,{-1,-1});
        vector<vector<bool>> vis(h+2,vector<bool>(w+2));
        queue<pair<int,int>> q; q.push({0,0}); vis[0][0]=true;
        int ans=0;
        while(!q.empty()){
            int x=q.front().first,y=q.front().second; q.pop();
            for(int d=0;d<4;d++){
                int nx=x+dx[d],ny=y+dy[d];
                if(nx<0||ny<0||nx>h+1||ny>w+1||vis[nx][ny]||g[nx][ny]=='*') continue;
                vis[nx][ny]=true;
                char c=g[nx][ny];
                if(isupper(c)&&!key[c-'A']){door[c-'A']={nx,ny};continue;}
                if(islower(c)&&!key[c-'a']){
                    key[c-'a']=true;
                    if(door[c-'a'].first!=-1) q.push(door[c-'a']);
                }
                if(c=='$') ans++;
                q.push({nx,ny});
            }
        }
        cout<<ans<<"\n";
    }
}
