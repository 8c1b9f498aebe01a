// Wrong: picks up a key with XOR, so stepping on the same letter again drops it.
// Behaves like: keys-xored.
#include <stdio.h>
char g[55][55];
int dist[55][55][64], qx[170000], qy[170000], qk[170000];
int dx[4]={-1,1,0,0}, dy[4]={0,0,-1,1};
int main(void){
    int n,m,head=0,tail=0;
    scanf("%d %d",&n,&m);
    for(int i=0;i<n;i++){
        scanf("%s",g[i]);
        for(int j=0;j<m;j++) if(g[i][j]=='0'){qx[0]=i;qy[0]=j;tail=1;dist[i][j][0]=1;}
    }
    while(head<tail){
        int x=qx[head],y=qy[head],k=qk[head]; head++;
        if(g[x][y]=='1'){printf("%d\n",dist[x][y][k]-1);return 0;}
        for(int d=0;d<4;d++){
            int a=x+dx[d],b=y+dy[d],nk=k;
            if(a<0||b<0||a>=n||b>=m||g[a][b]=='#') continue;
            char c=g[a][b];
            if(c>='A'&&c<='F'&&!(k&(1<<(c-'A')))) continue;
            if(c>='a'&&c<='f') nk^=1<<(c-'a');
            if(dist[a][b][nk]) continue;
            dist[a][b][nk]=dist[x][y][k]+1;
            qx[tail]=a;qy[tail]=b;qk[tail++]=nk;
        }
    }
    puts("-1");
    return 0;
}
